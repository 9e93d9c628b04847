# One image for all six services and the migration job. From the repository's root:
#   docker build -f deploy/Dockerfile -t memobus .

FROM python:3.12-slim AS base
ENV PATH=/opt/memobus/venv/bin:$PATH HF_HOME=/opt/memobus/models PYTHONUNBUFFERED=1

FROM base AS build
WORKDIR /source
COPY requirements.txt .
RUN python -m venv /opt/memobus/venv \
    && pip install --no-cache-dir --require-hashes --no-deps -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps --no-build-isolation . \
    && python -c "from memobus.models.embedding.download import ensure_files; ensure_files()" \
    && chmod -R a+rX "$HF_HOME"

FROM base
RUN useradd --uid 10001 --create-home memobus
COPY --from=build /opt/memobus /opt/memobus
USER 10001
WORKDIR /home/memobus
ENV MEMOBUS_HOST=0.0.0.0 MEMOBUS_PORT=8765 MEMOBUS_HEALTH_PORT=9464
EXPOSE 8765 9464
ENTRYPOINT ["memobus"]
CMD ["--help"]
