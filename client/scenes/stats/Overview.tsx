import type { JSX } from 'preact';
import type { Result } from '../../../shared/saves/result.ts';
import { scriptIdOf } from '../../../shared/saves/script.ts';
import { statisticsOf } from '../../../shared/saves/statistics.ts';
import { games } from '../../../shared/solitaire/catalogue.ts';
import { pageLink } from '../../app/page-link.ts';
import { type ListedGame, ownGames } from '../../saves/listed-games.ts';
import { statsFor } from '../../saves/played.ts';
import { moduleText, text } from '../../text/index.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Figures } from './Figures.tsx';
import { NothingYet } from './NothingYet.tsx';
import type { StatsSite } from './site.ts';
import './overview.css';

/** Every game, the most played first. Bests are on each game's own page, where its options are kept apart. */
export function Overview({ results, site }: { results: readonly Result[]; site: StatsSite }): JSX.Element {
  const words = text().stats;
  if (results.length === 0) return <NothingYet action={words.seeGames} onAction={site.menuChosen} />;
  const listed = [...games, ...ownGames()];
  const rows = listed.map((game) => ({ game, ...statsFor(game.id) })).sort((a, b) => b.played - a.played);
  const untried = rows.filter(({ played }) => played === 0);
  const orphans = statisticsOf(results.filter(({ game }) => scriptIdOf(game) && !listed.some(({ id }) => id === game)));
  const tried = [
    ...rows.slice(0, rows.length - untried.length),
    ...(orphans.played > 0 ? [{ game: undefined, ...orphans }] : []),
  ];
  return (
    <>
      <Figures of={statisticsOf(results)} shown={['played', 'won', 'bestStreak', 'timePlayed']} />
      <Panel>
        <table class="overview">
          <thead>
            <tr>
              {[words.game, words.played, words.won, words.streak, words.winRate].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tried.map(({ game, played, won, streak }) => (
              <tr key={game?.id}>
                <th scope="row">{game ? <GameLink game={game} site={site} /> : words.deletedScripts}</th>
                <td>{words.number(played)}</td>
                <td>{words.number(won)}</td>
                <td>{words.number(streak)}</td>
                <td>
                  <div class="overview-rate" style={{ '--share': `${(100 * won) / played}%` }}>
                    {words.percent(won / played)}
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
      {untried.length > 0 && (
        <Panel class="overview-untried">
          <h2>{words.notPlayed}</h2>
          <ul>
            {untried.map(({ game }) => (
              <li key={game.id}>
                <GameLink game={game} site={site} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

function GameLink({ game, site }: { game: ListedGame; site: StatsSite }): JSX.Element {
  return (
    <a {...pageLink({ scene: 'stats', game: game.id }, () => site.statsChosen(game.id))}>{moduleText(game.name)}</a>
  );
}
