//go:build integration

package integration

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"glossa/internal/child"
)

// A tab is headless Chromium on the console.
type tab struct {
	*testing.T
	ctx     context.Context
	console string
}

func openDemo(t *testing.T, env ...string) tab {
	t.Helper()
	addresses := must(child.FreeAddresses(2))
	demo := must(child.Start(filepath.Join(t.TempDir(), "demo.log"), env,
		rig.binary, "demo", "--listen", addresses[0], "--admin-listen", addresses[1]))
	t.Cleanup(func() {
		if err := demo.Stop(); err != nil {
			t.Error(err)
		}
	})
	b := tab{t, startChromium(t), "http://" + addresses[1]}
	eventually(t, time.Minute, "the playground's address", func() bool {
		return strings.Contains(demo.Output(), b.console+"/playground")
	})
	b.do(chromedp.Navigate(b.console))
	return b
}

func startChromium(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(must(exec.LookPath("chromium"))), chromedp.DisableGPU,
		chromedp.Flag("enable-features", "BackForwardCache,CacheControlNoStoreEnterBackForwardCache:level/restore-unless-cookie-change"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, expire := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); quit(); expire() })
	return ctx
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

// await waits until a JavaScript expression is true. It outlasts a navigation.
func (b tab) await(expression string) {
	b.Helper()
	eventually(b.T, 20*time.Second, expression, func() bool {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		return err == nil && holds
	})
}

func (b tab) awaitText(selector, text string) {
	b.Helper()
	b.await(fmt.Sprintf("document.querySelector(%q).textContent.includes(%q)", selector, text))
}

const leftSide, rightSide = ".side:first-child ", ".side:last-child "

func TestConsoleDemoShowsBothAnswersAndTheDroppedText(t *testing.T) {
	b := openDemo(t)
	b.do(chromedp.Click(chromedp.CSS("#send")))
	b.awaitText(leftSide+".answer", "You have 28 days")
	b.awaitText(rightSide+".answer", "Tienes 28 días")
	b.awaitText(rightSide+"del", "You have 28 days")
	b.do(chromedp.Click(chromedp.CSS("[data-question]:last-child")))
	b.awaitText(leftSide+".answer", "exhausted")
	b.awaitText(rightSide+".answer", "fatigués")
	for path, text := range map[string]string{
		"/overview": "Spanish", "/decisions": "corrected", "/experiments": "no experiment yet",
	} {
		b.do(chromedp.Navigate(b.console + path))
		b.awaitText("main", text)
	}
}

func TestConsoleWorksByKeyboardRightToLeftAndEscapesText(t *testing.T) {
	b := openDemo(t, "GLOSSA_ADMIN_TOKEN=open-sesame")
	b.await(`document.activeElement.name === "token"`)
	b.do(chromedp.KeyEvent("open-sesame" + kb.Enter))
	b.await(`document.readyState === "complete" && location.pathname + location.search === "/playground" && document.cookie === ""`)
	const toMessage = 4 // past the two scenes and the role
	// By the link that skips the navigation.
	b.do(chromedp.KeyEvent(kb.Tab + kb.Enter + strings.Repeat(kb.Tab, toMessage)))
	b.await(`document.activeElement.matches("textarea")`)
	b.do(chromedp.Evaluate[chromedp.Void](`document.activeElement.value = "لماذا تبدو السماء زرقاء في النهار وحمراء عند الغروب؟ <img src=x>"`),
		chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.awaitText(rightSide+".badge", "corrected")
	b.awaitText(rightSide+"pre", "<img src=x>")
	b.await(`document.images.length === 0 && document.querySelector(".side:last-child .answer").matches(":dir(rtl):lang(ar)")`)
	b.do(chromedp.Evaluate[chromedp.Void](`document.querySelector("header button").click()`))
	b.await(`document.title.startsWith("Sign in")`)
}

func TestConsoleCannotBeDrivenByAnotherSitesPage(t *testing.T) {
	b := openDemo(t)
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><script>fetch("%s/api/playground", {method: "POST", mode: "no-cors",
			body: '{"set":"default","messages":[{"role":"user","content":"Hallo"}]}'})
			.then(r => r.text()).finally(() => document.title = "sent")</script>`, b.console)
	}))
	defer other.Close()
	b.do(chromedp.Navigate(other.URL))
	b.await(`document.title === "sent"`)
	time.Sleep(time.Second) // for an answer that should never have begun to end, and leave its record
	b.do(chromedp.Navigate(b.console + "/decisions"))
	b.await(`document.querySelectorAll("tbody tr").length === 2`) // the demo's own two questions
}
