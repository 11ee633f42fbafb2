# See docs/operations.md for the image and the Secret that this needs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
images:
  - {name: glossa, newName: registry.example.com/glossa, newTag: latest}
configMapGenerator:
  - name: glossa
    files: [glossa.yaml]
    # A fixed name, so that running pods reload a change and none is replaced.
    options: {disableNameSuffixHash: true}
