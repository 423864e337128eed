FROM python:3.11-slim
COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && rm -r /source \
    && useradd --create-home taisen \
    && install --directory --owner taisen /data
USER taisen
ENV TAISEN_HOST=0.0.0.0 TAISEN_NO_BROWSER=1 TAISEN_DATABASE=/data/taisen.db NUMBA_CACHE_DIR=/data/cache
VOLUME /data
EXPOSE 8000
CMD ["taisen", "serve"]
