package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"example.com/dxplay/codec"
)

const (
	linkName     = "<link>"
	fetchTimeout = 30 * time.Second
)

// holdsLink reports whether a text is just a self-contained link. A long one
// does not fit on a command line, so it may come in a file or a pipe.
func holdsLink(text string) bool {
	text = strings.TrimSpace(text)
	return !strings.ContainsAny(text[:min(len(text), 4096)], " \n") && strings.Contains(text[:min(len(text), 4096)], "#v1=")
}

// readLink returns the text that a link holds or stands for.
func readLink(address string) (input, error) {
	in := input{name: linkName}
	link, ok, err := codec.ParseLink(address)
	switch {
	case err != nil:
		return in, err
	case !ok:
		return in, errors.New("this address is no share link, which has #v1= or /s/ in it; put it in quotes, so that the shell keeps all of it")
	}
	if err := fetchTexts(&link); err != nil {
		return in, err
	}
	in.text, in.link = link.Text, &link
	return in, nil
}

// fetchTexts fills in the texts that a short link stands for. They share one limit.
func fetchTexts(link *codec.Link) (err error) {
	if link.Snippet == "" {
		return nil
	}
	if link.Text, err = fetchSnippet(link.Snippet, codec.MaxTextSize); err != nil {
		return fmt.Errorf("cannot fetch the snippet: %w", err)
	}
	room := codec.MaxTextSize - len(link.Text)
	for i := range link.Files {
		file := &link.Files[i]
		if file.Snippet != "" {
			if file.Text, err = fetchSnippet(file.Snippet, room); err != nil {
				return fmt.Errorf("cannot fetch the snippet of %q: %w", file.Name, err)
			}
		}
		room = max(room-len(file.Text), 0)
	}
	return nil
}

func fetchSnippet(address string, limit int) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), fetchTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		var refusal struct{ Error string }
		if json.NewDecoder(io.LimitReader(response.Body, 4096)).Decode(&refusal) == nil && refusal.Error != "" {
			return "", fmt.Errorf("the server answered %d: %q", response.StatusCode, refusal.Error)
		}
		return "", fmt.Errorf("the server answered %d", response.StatusCode)
	}
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/plain") {
		return "", errors.New("that server does not keep snippets")
	}
	var text strings.Builder
	if err := fill(&text, response.Body, 0, int64(limit)); errors.Is(err, errTooLarge) {
		return "", errors.New("the link's text is larger than the limit of 128 MiB")
	} else if err != nil {
		return "", err
	}
	return text.String(), nil
}
