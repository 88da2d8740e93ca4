"""Slow questions and all drawing: cached, queued fairly, and answered in processes that can be killed."""
