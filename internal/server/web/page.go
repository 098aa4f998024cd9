package web

import (
	"bytes"
	"context"
	"embed"
	"html/template"

	"gamebox/internal/server/packed"
)

const pageName = "index.html"

//go:embed page
var pageFiles embed.FS

// assemblePage fills in the page's template, and returns with it the parts that the template asked for.
func assemblePage() (page asset, parts map[string]asset, err error) {
	parts = map[string]asset{}
	partURL := func(name string) (string, error) {
		plain, err := pageFiles.ReadFile("page/" + name)
		if err != nil {
			return "", err
		}
		file, err := packed.Pack(context.Background(), plain)
		parts[name] = asset{name, file}
		return parts[name].url(), err
	}
	layout, err := template.New(pageName).Funcs(template.FuncMap{"part": partURL}).ParseFS(pageFiles, "page/"+pageName)
	if err != nil {
		return asset{}, nil, err
	}
	var html bytes.Buffer
	if err := layout.Execute(&html, nil); err != nil {
		return asset{}, nil, err
	}
	file, err := packed.Pack(context.Background(), html.Bytes())
	return asset{pageName, file}, parts, err
}
