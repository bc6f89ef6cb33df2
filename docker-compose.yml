# A lab's server: Postgres, the API with the dashboard, and two workers. See docs/server.md.
x-likeness: &likeness
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://likeness@postgres/likeness
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random text}
    LIKENESS_TOKEN: ${LIKENESS_TOKEN:?Set LIKENESS_TOKEN to a long random text}
    LIKENESS_PUBLIC_URL:
  volumes:
    - files:/data
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: likeness
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random text}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=likeness]
      interval: 5s
      retries: 12

  # The image's own health check serves the API and the workers alike.
  api:
    <<: *likeness
    command: [likeness, serve, --host, 0.0.0.0, --concurrency, '0']
    ports:
      # Loopback only: put an HTTPS proxy in front of it.
      - 127.0.0.1:4400:4400

  worker:
    <<: *likeness
    command: [likeness, worker, --health-port, '4400']
    deploy:
      replicas: 2

volumes:
  database:
  files:
