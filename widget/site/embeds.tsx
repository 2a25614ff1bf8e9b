import { effect, signal, useSignal } from "@preact/signals";
import { createElement, render, type VNode } from "preact";
import { useRef } from "preact/hooks";
import "../../components/theme.css";
import "../../components/controls.css";
import "../../components/controls/dialog.css";
import { Segments } from "../../components/controls/fields.tsx";
import { appText } from "../../locales/app.ts";
import { embedsText } from "../../locales/embeds.ts";
import { languageOf } from "../../platform/page-environment.ts";
import { surviveTranslation } from "../translation.ts";
import "./embeds.css";
import { examplesFor, type GameExample, type SnippetKind, snippetOf, styleOf } from "./examples.ts";
import { keepOffline } from "./offline.ts";

const language = signal(languageOf(navigator.language));
const kind = signal<SnippetKind>("iframe");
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
      <pre translate={false}>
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

function Showcase({ example }: { example: GameExample }): VNode {
  const [title, about] = example.words[language.value];
  const { game, attributes } = example;
  return (
    <section data-example={example.name}>
      <div class="about">
        <h2>{title}</h2>
        <p>{about}</p>
        <Snippet html={snippetOf(example, kind.value)} />
      </div>
      <div class="live">
        {createElement(`dropsweeper-${game}`, { ...attributes, style: Object.fromEntries(styleOf(example)) })}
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
        <div class="kinds">
          <Segments
            label={text.kind}
            names={text.kinds}
            value={kind.value}
            onPick={(picked) => {
              kind.value = picked;
            }}
          />
          <p aria-live="polite">{text.needs[kind.value]}</p>
          <a href="reference.html">{text.reference}</a>
        </div>
        {examples.map((example) => (
          <Showcase key={example.name} example={example} />
        ))}
      </main>
      <footer>
        <a href="reference.html">{text.reference}</a> · <a href="privacy.html">{text.privacy}</a>
      </footer>
    </>
  );
}

// The embeds follow the page's language by themselves.
effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-CN" : "en";
  document.title = `${embedsText[language.value].embed} · ${appText[language.value].name}`;
});
render(<Embeds />, document.body);
surviveTranslation(document.body);
keepOffline();
