FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS
ARG TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -tags serveonly -trimpath -ldflags="-s -w" -o /out/glossa ./cmd/glossa \
 && mkdir /out/data

FROM scratch
# For upstreams that speak HTTPS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/glossa /usr/local/bin/glossa
COPY --from=build --chown=65532:65532 /out/data /data
COPY LICENSE NOTICE* /usr/share/doc/glossa/
# A number, so that Kubernetes can verify runAsNonRoot.
USER 65532:65532
WORKDIR /data
# A container's loopback cannot be published. Publish the admin port to trusted hosts only.
ENV GLOSSA_LISTEN=0.0.0.0:8740 GLOSSA_ADMIN_LISTEN=0.0.0.0:8741
EXPOSE 8740 8741
ENTRYPOINT ["/usr/local/bin/glossa"]
CMD ["serve"]
