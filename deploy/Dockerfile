# The JSON repair service. From the repository's root:
#   docker build -f deploy/Dockerfile -t djx-format-police:0.1.0 .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY pyproject.toml uv.lock README.md ./
RUN uv export --frozen --no-dev --no-emit-project --no-hashes --output-file locked.txt
# The service never loads the engine or the agents, which are most of a full install.
COPY deploy/requirements.in ./
RUN uv venv /opt/djx \
    && uv pip install --python /opt/djx --compile-bytecode --constraint locked.txt --requirement requirements.in
COPY core core
COPY servers servers
COPY clients clients
COPY docs docs
RUN uv pip install --python /opt/djx --compile-bytecode --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/djx /opt/djx
ENV PATH=/opt/djx/bin:$PATH API_HOST=0.0.0.0 API_PORT=8000 HOME=/tmp FASTMCP_CHECK_FOR_UPDATES=off
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/health' % os.environ['API_PORT'], timeout=4)"]
CMD ["djx", "format-police", "--public"]
