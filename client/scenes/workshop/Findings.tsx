import { h, type JSX } from 'preact';
import type { CheckResult, Report } from '../../../shared/solitaire/conformance/report.ts';
import type { Fault } from '../../../shared/solitaire/scripts/fault.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Notice } from '../../ui/Notice.tsx';
import type { Workshop } from './workshop.ts';
import './findings.css';

interface About {
  workshop: Workshop;
  source: string;
}

/** The engine's messages put code between backticks. */
const withCode = (message: string) =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h('code', null, part) : part));

/** What went wrong with the script, or what Check made of it. */
export function Findings({ workshop }: { workshop: Workshop }): JSX.Element | null {
  const { workshop: words, common } = text();
  const finding = workshop.desk.finding.value;
  if (!finding) return null;
  return (
    <div class="code-findings">
      <div key={finding}>
        {finding.is === 'refusal' && <Notice tone="error">{finding.why}</Notice>}
        {finding.is === 'checking' && <Notice>{words.check.checking}</Notice>}
        {finding.is === 'fault' && <FaultNotice workshop={workshop} {...finding} />}
        {finding.is === 'report' && <CheckReport workshop={workshop} {...finding} />}
      </div>
      <button type="button" class="code-dismiss" aria-label={common.close} onClick={() => workshop.desk.tell(null)}>
        <Icon name="cross" />
      </button>
    </div>
  );
}

export function FaultNotice({ fault, ...about }: About & { fault: Fault }): JSX.Element {
  return (
    <Notice tone="error" class="code-fault">
      <LineLink {...about} place={fault} /> {withCode(fault.message)}
    </Notice>
  );
}

function LineLink({ workshop, source, place }: About & { place: Omit<Fault, 'message'> }): JSX.Element | null {
  function go(): void {
    workshop.view.show('editor');
    workshop.desk.pointAt(place, source, true);
  }
  return place.line ? (
    <button type="button" class="code-line" onClick={go}>
      {text().workshop.editor.line(place.line)}
    </button>
  ) : null;
}

function CheckReport({ report, ...about }: About & { report: Report }): JSX.Element {
  const words = text().workshop.check;
  const having = (status: CheckResult['status']) => report.checks.filter((check) => check.status === status);
  return (
    <section class="check" aria-label={words.heading}>
      <Notice tone={report.ok ? 'success' : 'error'}>
        {report.ok ? words.sound(having('advice').length) : words.unsound(having('failed').length)}
      </Notice>
      {[...having('failed'), ...having('advice')].map((check) => (
        <Failure key={check.id} check={check} {...about} />
      ))}
      <details>
        <summary>{words.all}</summary>
        <ul>
          {report.checks.map(({ id, title, status }) => (
            <li key={id}>
              {title}: <strong data-status={status}>{words.status[status]}</strong>
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}

function Failure({ check, workshop, source }: About & { check: CheckResult }): JSX.Element | null {
  const words = text().workshop.check;
  if (!('explanation' in check)) return null;
  const { title, status, explanation, line, example } = check;
  return (
    <article>
      <h3>
        <span data-status={check.status}>{words.status[status]}:</span> {title}
      </h3>
      <p>
        <LineLink workshop={workshop} source={source} place={{ line: line ?? undefined }} /> {withCode(explanation)}
      </p>
      {example && (
        <Button size="bar" icon="cards" onClick={() => void workshop.showExample(example, source)}>
          {words.showMe}
        </Button>
      )}
    </article>
  );
}
