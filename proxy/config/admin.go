package config

import "fmt"

// adminTokenVariable holds the console's token itself, and outranks the settings.
const adminTokenVariable = "GLOSSA_ADMIN_TOKEN"

// Admin is the listener of metrics, health checks and the console.
type Admin struct {
	Listen    string
	TokenEnv  string `koanf:"token_env"`
	TokenFile string `koanf:"token_file"`
}

func (b *builder) adminToken() (err error) {
	source := Key{Env: b.Admin.TokenEnv, File: b.Admin.TokenFile}
	if b.getenv(adminTokenVariable) != "" {
		source = Key{Env: adminTokenVariable}
	}
	b.AdminToken, err = source.readAs("token", b.getenv)
	if err != nil {
		return fmt.Errorf("admin.%w", err)
	}
	return nil
}
