FROM rust:1.96-bookworm AS build
WORKDIR /source
COPY . .
RUN scripts/build

FROM debian:bookworm-slim
COPY --from=build /source/target/release/wordkiln /usr/local/bin/
RUN install --directory --owner 10001 /data
USER 10001
WORKDIR /data
ENV WORDKILN_BIND=0.0.0.0:8080 WORDKILN_DB=/data/scores.db
EXPOSE 8080
ENTRYPOINT ["wordkiln"]
CMD ["serve"]
