"""From a question to a reply that is ready to send."""

from dataclasses import replace

from bot.reply import Attachment, Question, Reply


def answer_in_full(question: Question) -> Reply:
    """The question's reply, with its charts drawn into attachments."""
    reply = question.answer()
    if not reply.charts:
        return reply
    from bot.charts.render import images  # Only now, since importing matplotlib takes most of a second.

    drawn = [
        Attachment(f"{chart.name}.{extension}", data, chart.alt_text)
        for chart in reply.charts
        for extension, data in images(chart).items()
    ]
    return replace(reply, charts=(), attachments=[*drawn, *reply.attachments])
