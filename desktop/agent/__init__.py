"""The tailoring graph and the writing tasks. It proposes and never stores."""
