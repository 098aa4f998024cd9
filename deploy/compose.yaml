# Three nodes behind nginx, on one machine. Put your own name and certificate in nginx.conf, and then:
#
#     echo "DB_PASSWORD=$(openssl rand -hex 16)" > deploy/.env
#     docker compose -f deploy/compose.yaml up -d --build

name: gamebox

services:
  node:
    build: {context: .., dockerfile: deploy/Dockerfile}
    deploy: {replicas: 3}
    restart: unless-stopped
    environment:
      GAMEBOX_DB: postgres://gamebox:${DB_PASSWORD:?put it in deploy/.env}@postgres/gamebox
      GAMEBOX_NATS: nats://nats:4222
      GAMEBOX_TRUSTED_PROXIES: 172.28.0.2
      GAMEBOX_METRICS: ":9180"
      GAMEBOX_LOG_FORMAT: json
    depends_on:
      postgres: {condition: service_healthy}
      nats: {condition: service_started}

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: gamebox
      POSTGRES_PASSWORD: ${DB_PASSWORD:?put it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, gamebox]
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped
    command: [--jetstream, --store_dir, /data]
    volumes: ["nats:/data"]

  nginx:
    image: nginx:stable
    restart: unless-stopped
    # The name "node" stands for all three. nginx looks it up as it starts.
    command:
      - sh
      - -c
      - sed 's/127.0.0.1:8080/node:8080/' /gamebox.conf > /etc/nginx/conf.d/default.conf && exec nginx -g 'daemon off;'
    ports: ["80:80", "443:443"]
    volumes: ["./nginx.conf:/gamebox.conf:ro", "/etc/letsencrypt:/etc/letsencrypt:ro"]
    networks:
      default: {ipv4_address: 172.28.0.2}
    depends_on:
      node: {condition: service_started, restart: true}

networks:
  default:
    ipam:
      config: [{subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25, gateway: 172.28.0.1}]

volumes:
  postgres:
  nats:
