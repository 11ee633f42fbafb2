package demo

import "glossa/proxy/internal/admin"

// Playground returns what the console's playground offers in the demo.
func (s *Script) Playground() *admin.Demo {
	demo := &admin.Demo{Model: modelName}
	for _, scene := range s.Scenes {
		demo.Scenes = append(demo.Scenes, admin.Scene{Title: scene.Title, Question: scene.Question})
	}
	return demo
}
