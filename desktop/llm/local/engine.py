"""What the model process does with a request: reuse what is evaluated, read the rest, write the answer."""

import codecs
from collections.abc import Iterator
from contextlib import closing

import llama_cpp

from desktop.llm.answer import Answer
from desktop.llm.errors import check_fit
from desktop.llm.jobs import Emit
from desktop.llm.local.context import Context
from desktop.llm.local.options import LoadOptions
from desktop.llm.local.prefixes import PrefixStore, shared_length
from desktop.llm.local.sampler import Sampler
from desktop.llm.local.tokenizer import ChatTokenizer
from desktop.llm.provider import Completion, Request
from desktop.runtime.tasks import CancelToken

# Fewer tokens than this are evaluated about as fast as a file is read or written.
_WORTH_A_FILE = 8
# With the token before them these make four rows, the number that llama.cpp's kernels multiply at once.
_GUESSED_TOKENS = 3


class Engine:
    def __init__(self, options: LoadOptions, file_stamp: str) -> None:
        self._options = options
        self.tokenizer = ChatTokenizer(options.path)
        identity = f"{options.path} {file_stamp} {options.use_gpu} {llama_cpp.__version__}"
        self._prefixes = PrefixStore(options.prefix_folder, identity)
        self._context: Context | None = None

    def close(self) -> None:
        self.tokenizer.close()
        if self._context:
            self._context.close()

    def complete(self, request: Request, cancel: CancelToken, emit: Emit) -> Completion:
        name = self._options.name
        prefill = request.prefill.strip()  # a space belongs to the token that follows it
        prompt = self.tokenizer.encode(request.messages, prefill)
        context = self._context = self._context or Context(self._options, lambda: emit(""))
        check_fit(name, len(prompt) + request.max_tokens, context.size)
        evaluated = self._read(context, prompt, self.tokenizer.prefix_length(request.messages), cancel, emit)
        answer = Answer(request, emit, prefill)
        decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")  # a character may span tokens
        written = 0
        with closing(Sampler(self.tokenizer.vocabulary, request)) as sampler:
            for written, token in enumerate(_write(context, sampler), start=1):
                cancel.check()
                emit("")
                if self.tokenizer.ends_answer(token):
                    return answer.complete(name, evaluated, written, model_ended=True)
                answer.add(decoder.decode(self.tokenizer.piece(token)))
                if answer.ended or written >= request.max_tokens:
                    break
        return answer.complete(name, evaluated, written, model_ended=False)

    def _read(self, context: Context, prompt: list[int], prefix_length: int, cancel: CancelToken, emit: Emit) -> int:
        """Bring the context to the end of the prompt. Returns how many tokens that took."""
        reusable = prompt[:-1]  # the last token is always evaluated, for its logits
        prefix = reusable[:prefix_length]
        unsaved = len(prefix) >= _WORTH_A_FILE and not self._prefixes.has(prefix)
        context.keep(shared_length(context.tokens, prefix if unsaved else reusable))
        if saved := self._prefixes.best_for(prefix, better_than=len(context.tokens) + _WORTH_A_FILE - 1):
            context.restore(*saved)
            context.keep(shared_length(context.tokens, prefix))
        reused = len(context.tokens)
        if unsaved:
            _extend(context, prefix, cancel, emit)
            self._prefixes.save(prefix, context.state())
        _extend(context, prompt, cancel, emit)
        return len(prompt) - reused


def _extend(context: Context, tokens: list[int], cancel: CancelToken, emit: Emit) -> None:
    for start in range(len(context.tokens), len(tokens), context.batch_size):
        cancel.check()
        context.evaluate(tokens[start : start + context.batch_size], outputs=1)
        emit("")


def _write(context: Context, sampler: Sampler) -> Iterator[int]:
    """The answer's tokens, without end.

    A rewrite mostly copies its passage, so the next few tokens are guessed from it and evaluated in one batch.
    Every token is still the model's own choice: a wrong guess is taken back.
    """
    token = sampler.sample(context.pointer, -1)
    yield token
    while True:
        start = len(context.tokens)
        guess = guess_next([*context.tokens, token])[: context.size - start - 1] if context.can_rewind else []
        context.evaluate([token, *guess], outputs=len(guess) + 1)
        for row, guessed in enumerate([*guess, None]):
            token = sampler.sample(context.pointer, row)
            yield token
            if token != guessed:
                context.keep(start + row + 1)
                break


def guess_next(tokens: list[int]) -> list[int]:
    """What followed the last two tokens when they last stood together."""
    for end in range(len(tokens) - 1, 1, -1):
        if tokens[end - 2 : end] == tokens[-2:]:
            return tokens[end : end + _GUESSED_TOKENS]
    return []
