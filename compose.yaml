# Put DISCORD_TOKEN in .env, then: docker compose up -d
services:
  gato:
    build: .
    env_file: .env
    volumes:
      - data:/data
    read_only: true
    tmpfs: /tmp
    init: true
    cap_drop: [ALL]
    restart: unless-stopped
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
