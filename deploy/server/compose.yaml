# The site behind Caddy, which gets its own certificate. docs/hosting.md has the steps.
name: wordkiln

services:
  wordkiln:
    build:
      context: ../..
      dockerfile: deploy/server/Dockerfile
    restart: unless-stopped
    env_file: .env
    environment:
      # Only Caddy can reach this container, since it publishes no port.
      WORDKILN_TRUSTED_ADDRESS_HEADER: X-Forwarded-For
    volumes:
      - ./data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    env_file: .env
    environment:
      SITE_HOST: ${SITE_HOST:?write SITE_HOST=play.example in .env}
      SITE_UPSTREAM: wordkiln:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
