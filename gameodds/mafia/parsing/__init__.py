"""From what people type to a setup or a question: `tokens`, then `mentions`, then `headcount`."""
