"""A run counts the steps of its plan. It used to count the stages within them."""

import json

from alembic import op

revision = "0004"
down_revision = "0003"

_STAGES = {"tailor": 7, "review": 4, "summary": 2, "gaps": 2, "facts": 2, "translate": 2}
_NO_CARDS = ("translate", "save", "export")


def upgrade() -> None:
    database = op.get_bind()
    for run_id, plan, status, position, skipped in database.exec_driver_sql(
        "SELECT id, plan, status, position, skipped FROM run"
    ).all():
        steps = _step_of_each_stage([call["tool"] for call in json.loads(plan)])
        # A paused run stood at the wait that ends a step, and goes on with the next.
        step = steps[min(position, len(steps) - 1)] + (status == "paused")
        working = {steps[stage] for stage in range(len(steps) - 1) if stage not in json.loads(skipped)}
        database.exec_driver_sql(
            "UPDATE run SET position = ?, skipped = ? WHERE id = ?",
            (min(step, steps[-1]), json.dumps(sorted(set(range(steps[-1])) - working)), run_id),
        )
        database.exec_driver_sql(
            "UPDATE run_event SET data = json_set(data, '$.position', "
            "json_extract(?, '$[' || ifnull(json_extract(data, '$.position'), 0) || ']')) WHERE run_id = ?",
            (json.dumps(steps), run_id),
        )


def _step_of_each_stage(tools: list[str]) -> list[int]:
    """With one more, for the end. A wait for review followed each step that made cards, but not the last."""
    steps = []
    for step, tool in enumerate(tools):
        steps += [step] * (_STAGES.get(tool, 1) + (tool not in _NO_CARDS and step + 1 < len(tools)))
    return [*steps, len(tools)]
