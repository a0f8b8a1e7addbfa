// Shows a workbook's numbers and dates as a spreadsheet program does.
import { format, isDateFormat } from 'numfmt';

/** The formats that a workbook names by number alone (ECMA-376, 18.8.30). `DATE` is the region's short date. */
const BUILT_IN: Record<string, string | undefined> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '$#,##0_);($#,##0)',
  6: '$#,##0_);($#,##0)',
  7: '$#,##0.00_);($#,##0.00)',
  8: '$#,##0.00_);($#,##0.00)',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'DATE',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'DATE h:mm',
  30: 'm/d/yy',
  31: 'yyyy"年"m"月"d"日"',
  32: 'h"時"mm"分"',
  33: 'h"時"mm"分"ss"秒"',
  34: 'yyyy"年"m"月"',
  35: 'm"月"d"日"',
  37: '#,##0_);(#,##0)',
  38: '#,##0_);(#,##0)',
  39: '#,##0.00_);(#,##0.00)',
  40: '#,##0.00_);(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
  55: 'yyyy"年"m"月"',
  56: 'm"月"d"日"',
};
/** Dates by Japanese era, which are shown as plain dates. */
const ERA_DATES = ['27', '28', '29', '36', '50', '51', '52', '53', '54', '57', '58'];
const DAYS_FROM_1900_TO_1904 = 1462;

function shortDatePattern(locale: string): string {
  const style = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  const letters: Record<string, string | undefined> = { year: 'y', month: 'm', day: 'd' };
  return new Intl.DateTimeFormat(locale, style)
    .formatToParts(0)
    .map(({ type, value }) => letters[type]?.repeat(value.length) ?? `"${value}"`)
    .join('');
}

/** `custom` holds the workbook's own patterns, by id. */
export function numberFormatter(custom: Map<string, string>, from1904: boolean, locale = 'en-US') {
  const shortDate = shortDatePattern(locale);
  return (value: number, formatId: string): string => {
    const builtIn = ERA_DATES.includes(formatId) ? 'DATE' : BUILT_IN[formatId];
    const own = custom.get(formatId)?.slice(0, 255);
    // numfmt does not know the eras either, and would show the Western year in their place.
    const hasEra = own !== undefined && /g+e/.test(own.replace(/general|"[^"]*"/gi, ''));
    const pattern = (hasEra ? shortDate : own) ?? builtIn?.replace('DATE', shortDate) ?? 'General';
    // A long number shows as 1.23457E+11, which nobody meant as an answer.
    if (/^(general|@)$/i.test(pattern) && Number.isSafeInteger(value)) return String(value);
    try {
      const shift = from1904 && value >= 1 && isDateFormat(pattern) && !/\[[hms]/i.test(pattern);
      return format(pattern, shift ? value + DAYS_FROM_1900_TO_1904 : value, { locale }).replace(/ +/g, ' ');
    } catch {
      return String(value);
    }
  };
}
