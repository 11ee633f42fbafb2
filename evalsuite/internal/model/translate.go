package model

import (
	"context"
	"errors"
	"fmt"

	"glossa/internal/detect"
	"glossa/proxy/upstream"
)

// TranslateBy has a service translate one text.
// Its error has the service's reason, so it is for the operator and not for a log.
func TranslateBy(
	ctx context.Context, service *upstream.Translator, text string, from, to detect.Language,
) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, DefaultTimeout)
	defer cancel()
	translations, err := service.Translate(ctx, []string{text}, from.String(), to.String())
	if err == nil {
		return translations[0], nil
	}
	if refusal, refused := errors.AsType[*upstream.TranslatorRefusal](err); refused {
		err = fmt.Errorf("%w: %.*s", err, maxMessage, refusal.Reason)
	}
	return "", fmt.Errorf("the translator at %s failed; check --translator and GLOSSA_TRANSLATOR_KEY: %w",
		service.Address(), err)
}
