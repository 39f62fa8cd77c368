import { inEachLanguage } from "../locales";
import { debug as en } from "../locales/en/debug";
import { debug as ko } from "../locales/ko/debug";

export const say = inEachLanguage({ en, ko });
