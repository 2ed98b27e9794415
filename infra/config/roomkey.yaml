# The settings of compose.yaml's services. docs/configuration.md lists every section.
trustedProxies: [172.29.77.2]
