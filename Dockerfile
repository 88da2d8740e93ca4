# Debian, since python-flint has no wheels for Alpine.
FROM python:3.13-slim

WORKDIR /src
COPY pyproject.toml README.md ./
COPY gameodds gameodds
COPY bot bot
RUN pip install --no-cache-dir . && useradd --create-home --uid 10001 gameodds

USER 10001
WORKDIR /home/gameodds
# Drawing one chart builds matplotlib's font cache now, and not at every start.
RUN gameodds seafall-chart && rm seafall-chart.png

# The token comes at run time: docker run -e DISCORD_TOKEN ...
ENV GAMEODDS_HEALTH_PORT=8080
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['GAMEODDS_HEALTH_PORT']), timeout=5); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["gameodds"]
CMD ["serve"]
