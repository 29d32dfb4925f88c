"""Letters and form answers. Code plans the argument from the links, and the model retells one story at a time."""
