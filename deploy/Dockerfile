# From the repository's root:
#
#     docker build -f deploy/Dockerfile -t gamebox .
#     docker run -p 8080:8080 -v gamebox:/data gamebox

FROM golang:1.26-bookworm AS build
ENV CGO_ENABLED=0
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -o /out/gamebox ./cmd/gamebox
# Serving once builds the browser version into the cache, so the image needs no Go. The request waits for that.
RUN XDG_CACHE_HOME=/out/cache GOCACHE=/root/.cache/go-build /out/gamebox serve --data /tmp/data & \
    curl -fsS --retry 20 --retry-connrefused -o /dev/null http://127.0.0.1:8080/gamebox.wasm && kill $!

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/* && \
    useradd --system gamebox && install -d -o gamebox -m 700 /data
COPY --from=build /out/gamebox /usr/local/bin/
COPY --from=build --chown=gamebox /out/cache/gamebox /var/cache/gamebox
USER gamebox
ENV XDG_CACHE_HOME=/var/cache GAMEBOX_DATA=/data GAMEBOX_LISTEN=:8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["curl", "-fs", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["gamebox"]
CMD ["serve"]
