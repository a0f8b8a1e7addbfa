import { afterEach, expect, test, vi } from 'vitest';
import { showBreakdown } from './mishap.ts';
import { recoverFromMishaps } from './recovery.ts';

vi.mock('./mishap.ts', () => ({ showBreakdown: vi.fn(), showMended: vi.fn() }));
vi.mock('./uncaught.ts', () => ({ watchUncaught: vi.fn() }));
vi.stubGlobal('addEventListener', vi.fn());

afterEach(() => {
  vi.useRealTimers();
  vi.clearAllMocks();
});

test.each([
  { minutesApart: 1, mended: 3, breakdowns: 1 },
  { minutesApart: 6, mended: 5, breakdowns: 0 },
])('an untouched screen mends $mended of 5 mishaps that are $minutesApart min apart', async (row) => {
  vi.useFakeTimers();
  const screen = { renew: async () => {}, whenBlank: vi.fn() };
  const site = { suspend: vi.fn(), resume: vi.fn() };
  recoverFromMishaps(screen, site);
  const [[goBlank]] = screen.whenBlank.mock.calls;
  for (let mishap = 0; mishap < 5; mishap++) {
    goBlank();
    await vi.advanceTimersByTimeAsync(row.minutesApart * 60_000);
  }
  expect(site.resume).toHaveBeenCalledTimes(row.mended);
  expect(showBreakdown).toHaveBeenCalledTimes(row.breakdowns);
});
