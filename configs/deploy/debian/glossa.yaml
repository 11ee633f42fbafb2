# /usr/share/doc/glossa/configuration.md lists the settings. Keys go in /etc/glossa/environment.
upstreams:
  - {name: local, url: "http://127.0.0.1:8000/v1"}

# The service can write to this folder only.
store:
  path: /var/lib/glossa/glossa.db
