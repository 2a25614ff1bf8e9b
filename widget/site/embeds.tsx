import { effect, signal, useSignal } from "@preact/signals";
import { createElement, render, type VNode } from "preact";
import { useRef } from "preact/hooks";
import "../../components/theme.css";
import "../../components/controls.css";
import { appText } from "../../locales/app.ts";
import { embedsText } from "../../locales/embeds.ts";
import { languageOf } from "../../platform/page-environment.ts";
import "./embeds.css";
import { type Example, examplesFor, snippetOf, styleOf } from "./examples.ts";
import { keepOffline } from "./offline.ts";

const language = signal(languageOf(navigator.language));
const examples = examplesFor(location.hash);

function Snippet({ html }: { html: string }): VNode {
  const text = embedsText[language.value];
  const code = useRef<HTMLElement>(null);
  const outcome = useSignal<"copy" | "copied" | "selected">("copy");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(html);
      outcome.value = "copied";
    } catch {
      getSelection()?.selectAllChildren(code.current as Node);
      outcome.value = "selected";
    }
  }
  return (
    <div class="snippet">
      <pre>
        <code ref={code}>
          {html.split(/(<\/?[\w-]+|"[^"]*")/).map((piece, place) =>
            place % 2 === 0 ? (
              piece
            ) : (
              <span key={place} class={piece[0] === "<" ? "tag" : "value"}>
                {piece}
              </span>
            ),
          )}
        </code>
      </pre>
      <button
        type="button"
        class="primary"
        aria-live="polite"
        onClick={copy}
        onBlur={() => {
          outcome.value = "copy";
        }}
      >
        {text[outcome.value]}
      </button>
    </div>
  );
}

function Showcase({ example }: { example: Example }): VNode {
  const [title, about] = embedsText[language.value].examples[example.name];
  const { tag, attributes } = example;
  return (
    <section data-example={example.name}>
      <div class="about">
        <h2>{title}</h2>
        <p>{about}</p>
        <Snippet html={snippetOf(example)} />
      </div>
      <div class="live">
        {createElement(tag, { ...attributes, style: Object.fromEntries(styleOf(example)) })}
      </div>
    </section>
  );
}

function Embeds(): VNode {
  const text = embedsText[language.value];
  const other = language.value === "zh" ? "en" : "zh";
  return (
    <>
      <header>
        <a class="brand" href="./">
          <img src="icon.svg" alt="" width="32" height="32" />
          {appText[language.value].name}
        </a>
        <button
          type="button"
          class="plain"
          lang={other}
          onClick={() => {
            language.value = other;
          }}
        >
          {embedsText[other].language}
        </button>
        <a href="./">{text.play}</a>
      </header>
      <main>
        <h1>{text.title}</h1>
        <p class="lead">{text.lead}</p>
        <ul class="promises">
          {text.promises.map((promise) => (
            <li key={promise}>{promise}</li>
          ))}
        </ul>
        {examples.map((example) => (
          <Showcase key={example.name} example={example} />
        ))}
      </main>
      <footer>{text.more}</footer>
    </>
  );
}

// The embeds follow the page's language by themselves.
effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-CN" : "en";
  document.title = `${embedsText[language.value].embed} · ${appText[language.value].name}`;
});
render(<Embeds />, document.body);
keepOffline();
