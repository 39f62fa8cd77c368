import { inEachLanguage } from "../locales";
import { practice as en } from "../locales/en/practice";
import { practice as ko } from "../locales/ko/practice";

export const say = inEachLanguage({ en, ko });
