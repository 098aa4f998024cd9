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
RUN go run -trimpath ./cmd/gamebox pack /gamebox

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/* && \
    useradd --system gamebox && install -d -o gamebox -m 700 /data
COPY --from=build /gamebox /usr/local/bin/
USER gamebox
ENV GAMEBOX_DATA=/data GAMEBOX_LISTEN=:8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["curl", "-fs", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["gamebox"]
CMD ["serve"]
