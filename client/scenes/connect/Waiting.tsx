import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wall } from '../../art/backdrops.ts';
import { noren } from '../../art/fittings.ts';
import { Art, Backdrop } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { Target, Unsent } from './phases.ts';
import './connect.css';

/** What Connect needs the player to decide about their games and packs. */
export type Question = { about: 'guestGames'; games: number } | ({ about: 'unsent' } & Unsent);

interface WaitingProps {
  target: Target;
  question: ReadonlySignal<Question | null>;
  onAnswer(yes: boolean): void;
  onCancel(): void;
}

export function Waiting({ target, question: { value: question }, onAnswer, onCancel }: WaitingProps) {
  const { connect, common } = text();
  const heading = useRef<HTMLHeadingElement>(null);
  // Not a button, which an Enter still held down from the form would press.
  useLayoutEffect(() => heading.current?.focus(), [question]);
  return (
    <main class="connect">
      <Backdrop of={wall} />
      <Art of={noren} class="connect-noren" />
      <Cat mood="thinking" class="connect-cat" />
      <Panel class="connect-panel">
        <h1 key={question?.about} ref={heading} tabIndex={-1}>
          {question ? connect[question.about].heading : connect[target.kind]}
        </h1>
        {question ? (
          <Answers question={question} onAnswer={onAnswer} />
        ) : (
          <Button onClick={onCancel}>{common.cancel}</Button>
        )}
      </Panel>
    </main>
  );
}

function Answers({ question, onAnswer }: { question: Question } & Pick<WaitingProps, 'onAnswer'>) {
  const { about } = question;
  const words = text().connect;
  const { yes, no } = words[about];
  return (
    <>
      <p>
        {about === 'unsent'
          ? words.unsent.detail(question.games, question.packs)
          : words.guestGames.detail(question.games)}
      </p>
      <Button class="connect-answer" tone={about === 'unsent' ? 'red' : 'gold'} onClick={() => onAnswer(true)}>
        {yes}
      </Button>
      <Button class="connect-answer" onClick={() => onAnswer(false)}>
        {no}
      </Button>
    </>
  );
}
