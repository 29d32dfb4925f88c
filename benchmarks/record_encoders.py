"""Records what the transformers library gives for the reading models, for the tests to compare with.

Run it by hand, in an environment with torch and transformers, which the app does not use. FOLDER holds each
model's published files under the name of its repository:

    python -m benchmarks.record_encoders FOLDER
"""

import json
import sys
import tomllib
from importlib import import_module
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
RECORDED = ROOT / "tests" / "llm" / "recorded_encoders.json"
_KEPT_VALUES = 16
# What the published configurations state, and the small ones leave to the converter.
_IMPLIED = {
    "vocab_size": 30,
    "max_position_embeddings": 514,
    "type_vocab_size": 1,
}
_IMPLIED_FOR_DEBERTA = {
    "max_position_embeddings": 512,
    "type_vocab_size": 0,
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "pos_att_type": ["p2c", "c2p"],
    "num_labels": 3,
}


def outputs(model: Any, tokenizer_json: str, passages: list[Any]) -> list[list[float]]:
    torch, tokenizer = import_module("torch"), import_module("tokenizers").Tokenizer.from_str(tokenizer_json)
    tokenizer.no_padding()
    tokenizer.enable_truncation(512)
    rows = []
    for passage in passages:
        with torch.no_grad():
            result = model.eval()(torch.tensor([tokenizer.encode(*passage).ids]))[0][0]
        row = result.softmax(0) if len(passage) == 2 else result.mean(0) / result.mean(0).norm()
        rows.append([round(value, 4) for value in row.tolist()[:_KEPT_VALUES]])
    return rows


def main(folder: Path) -> None:
    transformers, tiny = import_module("transformers"), import_module("tests.support.tiny_encoders")
    recorded = json.loads(RECORDED.read_bytes())
    catalogue = tomllib.loads((ROOT / "models" / "catalogue.toml").read_text(encoding="utf-8"))
    for source in next(entry for entry in catalogue["model"] if entry["id"] == "reading")["sources"]:
        part, published = source["folder"], folder / source["repository"].split("/")[1]
        judges = part == "entailment"
        kind = transformers.AutoModelForSequenceClassification if judges else transformers.AutoModel
        passages = recorded["pairs"] if judges else [[text] for text in recorded["texts"]]
        model = kind.from_pretrained(published).float()
        recorded["published"][part] = outputs(model, (published / "tokenizer.json").read_text("utf-8"), passages)

        files = tiny.published_files(tiny.ARCHITECTURES[part])
        config = json.loads(files["config.json"]) | _IMPLIED | (_IMPLIED_FOR_DEBERTA if judges else {})
        model = kind.from_config(transformers.AutoConfig.for_model(**config))
        weights = import_module("safetensors.torch").load(files["model.safetensors"])
        for holder in (model, model.base_model):
            holder.load_state_dict(weights, strict=False)
        recorded["tiny"][part] = outputs(model, files["tokenizer.json"].decode(), passages)
    lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in recorded.items())
    RECORDED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
