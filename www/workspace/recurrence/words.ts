import { inEachLanguage } from "../../locales";
import { recurrence as en } from "../../locales/en/recurrence";
import { recurrence as ko } from "../../locales/ko/recurrence";

export const say = inEachLanguage({ en, ko });
