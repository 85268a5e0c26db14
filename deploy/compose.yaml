# ADDRESS=cards.example.org docker compose -f deploy/compose.yaml up -d --build
name: teenpatti

services:
  teenpatti:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    # It takes up to ten seconds to finish the moves under way.
    stop_grace_period: 15s
    environment:
      TEENPATTI_PUBLIC_URL: https://${ADDRESS:?Set ADDRESS to this machine's name}
      # Docker's networks. No port is published, so only Caddy can connect.
      TEENPATTI_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - games:/data

  # Gets and renews the https certificate.
  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${ADDRESS} --to teenpatti:8330
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  games:
  certificates:
