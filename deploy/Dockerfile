# From the top of the checkout: docker build -f deploy/Dockerfile -t firemission .
FROM python:3.11-slim

WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY rules rules
COPY data data
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --system firemission \
    && install --directory --owner firemission --mode 700 /games

USER firemission
WORKDIR /games
VOLUME /games
ENV FIREMISSION_DB=/games/games.sqlite3
ENTRYPOINT ["firemission"]
CMD ["serve"]
