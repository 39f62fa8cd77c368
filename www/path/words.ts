import { inEachLanguage } from "../locales";
import { path as en } from "../locales/en/path";
import { path as ko } from "../locales/ko/path";

export const say = inEachLanguage({ en, ko });
