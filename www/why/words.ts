import { inEachLanguage } from "../locales";
import { why as en } from "../locales/en/why";
import { why as ko } from "../locales/ko/why";

export const say = inEachLanguage({ en, ko });
