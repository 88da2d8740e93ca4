"""From what people type to a setup or a question: `tokens`, `punctuation`, `mentions` and `entries`, `headcount`."""
