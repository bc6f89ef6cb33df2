FROM node:26-trixie-slim AS build
WORKDIR /likeness
COPY . .
RUN npm run setup && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-trixie-slim
# Figures that are saved as PNG need a font.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-liberation && rm -rf /var/lib/apt/lists/*
WORKDIR /likeness
COPY --from=build /likeness/package.json ./
COPY --from=build /likeness/node_modules node_modules
COPY --from=build /likeness/prisma/migrations prisma/migrations
COPY --from=build /likeness/dist dist
RUN ln -s /likeness/dist/likeness.js /usr/local/bin/likeness && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production LIKENESS_DATA=/data
USER node
VOLUME /data
EXPOSE 4400
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4400/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["likeness", "serve", "--host", "0.0.0.0"]
