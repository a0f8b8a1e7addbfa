import { type Day, startOf } from '../../../shared/daily/days.ts';
import type { Catalogue } from '../index.ts';

/** A day has the same name everywhere. */
const dated = (parts: Intl.DateTimeFormatOptions) => (day: Day) =>
  new Date(startOf(day)).toLocaleDateString('ja', { ...parts, timeZone: 'UTC' });

const weekday = dated({ weekday: 'long' });
const date = dated({ day: 'numeric', month: 'long' });

export const daily: Catalogue['daily'] = {
  heading: 'デイリー',
  initial: dated({ weekday: 'narrow' }),
  month: dated({ month: 'long', year: 'numeric' }),
  on: (day) => `デイリー · ${weekday(day)}`,
  sameForAll: 'みんな同じ、必ずクリアできる配り',
  sameToday: '今日はみんな同じ配りです',
  wonToday: (won, of) => (won === of ? '今日はすべてクリア！' : `今日のクリア ${won}/${of}`),
  playToday: '今日の挑戦',
  seeBoards: 'ランキング',
  thisWeek: (days) => `今週は${days}日クリア`,

  games: '今日のゲーム',
  status: { new: '未挑戦', started: '挑戦中', won: 'クリア' },
  title: (game) => `今日の${game}`,
  play: '遊ぶ',
  carryOn: '続きから',
  playAgain: 'もう一度遊ぶ',
  finishYesterdays: '昨日の続き',
  dealing: 'ねこがクリアできる配りを探しています…',
  timing:
    'タイムは「遊ぶ」を押してから、初めてクリアするまでです。ヒントなどの手助けを使うと、使わなかった人より下の順位になります。',
  running: 'タイムを計測中です。最初からやり直しても、リセットされません。',
  forGuests: 'ゲストでも連続記録はこの端末に残ります。ランキングに載るにはアカウントが必要です。',
  logIn: 'ログイン',
  offline: 'パーラーにつながらないため、デイリーを新しく始められません。始めてあるものは続けて遊べます。',
  firstWin: (time, helped) => `初クリア ${time}${helped ? '（手助けあり）' : ''}`,
  unsent: 'クリアの記録はこの端末にあります。パーラーにつながりしだい、ランキングに送ります。',
  sending: 'クリアを確認しています…',
  refused: 'クリアの手順を再現できなかったため、ランキングには載りません。',

  board: 'ランキング',
  boardOf: (game, day) => `${game} · ${date(day)}`,
  columns: { place: '順位', name: '名前', time: 'タイム' },
  you: 'あなた',
  helped: '手助けあり',
  finishers: (count) => `全${count}人`,
  nobodyYet: 'まだ誰もいません。1位のチャンスです！',
  nobody: 'この日は誰もいませんでした。',
  noBoard: '今はランキングを読み込めません。',
  place: (place, count) => `ランキング ${count}人中${place}位`,

  calendar: '連続記録',
  current: '連続',
  best: '最高',
  days: (count) => `${count}日`,
  streak: (count) => `${count}日連続`,
  earlier: '前の月',
  later: '次の月',
  wonOn: (day, games) => `${date(day)}：${games.length > 0 ? `${games.join('、')}をクリア` : 'クリアなし'}`,
  next: (at) =>
    `毎日${new Date(at).toLocaleTimeString('ja', { timeStyle: 'short' })}（この端末の時刻）に新しい配りが届きます。`,

  sign: 'デイリー',
  winnable: 'クリア可能',
  welcome: 'デイリーの配りです。必ずクリアできますよ！',
  back: 'デイリーへ',
};
