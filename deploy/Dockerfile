# Built from the project's folder: docker build -f deploy/Dockerfile .
FROM python:3.13-slim

WORKDIR /app
COPY requirements/play.txt pyproject.toml README.md LICENSE ./
RUN python -m venv /opt/teenpatti && /opt/teenpatti/bin/pip install --no-cache-dir -r play.txt
COPY src src
RUN /opt/teenpatti/bin/pip install --no-cache-dir --no-deps . && install -d -o 10001 -m 700 /data

USER 10001
VOLUME /data
ENV PATH=/opt/teenpatti/bin:$PATH TEENPATTI_DB=/data/teenpatti.db TEENPATTI_PORT=8330
EXPOSE 8330
HEALTHCHECK CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$TEENPATTI_PORT/healthz')"
CMD ["teenpatti", "serve", "--no-browser"]
