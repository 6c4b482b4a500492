// What may stand beside an approval: words, emoji and signatures.
import { describe, expect, test } from "vitest";
import { readComment } from "../../src/policy/comment.ts";

/** One test for each row. A row lists its cases with ` | ` between them. */
function all(title, kind, comment, rows) {
  describe(title, () => {
    test.each(rows)("%j", (row) => {
      expect(row.split(" | ").filter((each) => readComment(comment(each)).kind !== kind)).toEqual([]);
    });
  });
}

const alone = (text) => text;
const beside = (text) => `LGTM ${text}`;
const below = (text) => `LGTM\n\n${text}`;
const spaced = (words) => words.split(/\s+/).join(" | ");
const codes = (names) => spaced(names.replace(/\S+/g, ":$&:"));

all("approving words", "approve", alone, [
  ":shipit: | This LGTM | Still LGTM | LGTM now | LGTM too | The latest changes look good | This patch looks great",
  "The diff looks good too | PR looks good | Looks fine to me",
]);

all("assent beside them", "approve", beside, [
  "ok | okay | yes | yep | yeah | ACK | utACK | good to go | ready to merge | happy to merge",
]);

all("thanks", "thanks", alone, [
  "Thanks for doing this | Thanks for fixing that | Thanks for adding it | Thanks for making these edits",
  "Thanks for updating | Thanks for catching this | Thanks for tackling this | Thanks for handling this",
  "Thanks for addressing this | Thanks for contributing | Thanks for working on this | Thanks for sticking with it",
  "Thanks for taking care of that | Thanks for your efforts | Thanks for the contributions",
  "Merci | Merci beaucoup | Merci bien | Danke | Dankeschön | Danke sehr | Vielen Dank | ¡Muchas gracias! | Gracias",
  "Obrigado | Muito obrigada | Valeu | Grazie | Grazie mille | Bedankt | Dank je | Dankjewel | Tack | Takk | Tusen takk",
  "Kiitos | Dzięki | Dziękuję | Děkuji | Díky | Köszönöm | Mulțumesc | Hvala | Teşekkürler | Ευχαριστώ",
  "Спасибо | Большое спасибо | Дякую | ありがとう | どうもありがとうございます。 | ありがとうございました | Arigato | Arigatou",
  "谢谢！ | 谢谢你 | 謝謝 | 多谢， | 感谢、 | 非常感谢 | 감사합니다 | 고맙습니다",
  "धन्यवाद | شكرا | תודה | Terima kasih | Cảm ơn | Asante",
]);

all("more than thanks", "remark", beside, [
  "non merci | nein danke | 谢谢，但是 | спасибо, но нет | thanks for nothing | thanks for waiting until Monday | ok but",
]);

all("friendly emoji", "approve", beside, [
  spaced("🍡 🐙 🌍 🎸 🦀 ☕ 🇸🇪 👍🏿 ✌️ ✌🏽 🧑🏽‍💻 🙆‍♀️ ❤️‍🔥 🙌 🙏"),
  spaced("😀 😁 😃 😄 😆 😇 😉 😊 😋 😌 😍 😎 😘 😸 😺 😻 🙂 🙆 🙇 🤓 🤗 🤠 🤩 🥰 🥳 🫡 ☺️"),
  spaced(":) :-) :D ;) =) <3 \\o/ ^^ ^_^"),
  codes("+1 100 1st_place_medal star2 taco t-rex four_leaf_clover white_check_mark wink thumbsup"),
  codes("ok_hand ok_man ok_woman slightly_smiling_face partying_face saluting_face nerd_face cowboy_hat_face"),
  codes("sun_with_face heart_eyes heart_eyes_cat green_circle green_square bowing_man bowing_woman"),
  ":smiling_face_with_three_hearts: | :+1::skin-tone-3:",
]);

all("negative or doubtful emoji", "remark", beside, [
  spaced("👎 👎🏽 🖕 ❌ ✖️ 🚫 ⛔ 🛑 ✋ 🔴 💔 🔒 🙂‍↔️ 🙅‍♀️"),
  spaced("⚠️ 🚨 🚩 💣 💥 💀 💩 🐛 🆘 🏴‍☠️"),
  spaced("⏳ ⏰ ⏸️ 🚧 🟡 🔜 💤 📅 🕐 🕧"),
  spaced("❗ 👀 🔍 💬 🤷 🤷🏽‍♂️ 🤦 🤞"),
  spaced("☹️ 😕 😬 😅 😂 😢 🙄 🙈 🙋 🙍 🙎 🤐 🤨 🤡 🥲 🥺 🧐 🫠 🫤 😶‍🌫️ 🇸"),
  codes("-1 thumbsdown x no_entry stop_sign raised_hand red_circle broken_heart lock"),
  codes("warning rotating_light boom skull poop bug"),
  codes("hourglass clock1 clock1030 pause_button construction yellow_circle soon"),
  codes("question grey_exclamation eyes mag shrug man_facepalming crossed_fingers"),
  codes("confused upside_down_face roll_eyes sweat_smile raised_eyebrow see_no_evil trollface"),
  codes("wip not-yet needs_work later no_ok_hand ok_hand_no"),
]);

all("signatures", "approve", below, [
  "Sent from my iPad | Sent from my Android phone | Sent from my Samsung Galaxy smartphone. | Sent from my mobile device",
  "Sent from my BlackBerry | Sent from my Pixel | Sent from my Galaxy | Sent from my phone",
  "Get Outlook for iOS<https://example.com/a> | Get Outlook for Android <http://example.com> | Sent from Gmail Mobile",
  "Sent from Mail for Windows 10 | Sent from Yahoo Mail on Android | Sent with Proton Mail secure email.",
  "Sent with GitHawk | Sent via Superhuman | Von meinem iPhone gesendet | Envoyé de mon iPad | Enviado desde mi iPhone",
  "Enviado do meu iPhone | Inviato da iPhone | Verstuurd vanaf mijn iPhone | Skickat från min iPhone",
  "Отправлено с iPhone | 发自我的iPhone | iPhoneから送信",
  "--\nAda | Regards\nAda | Best regards,\nAda | Kind regards,\n\nAda | Warm regards,\nAda | Best,\nAda O'Neill",
  "Cheers,\nÉmile | Thanks,\nAda | Thank you,\nAda | Sincerely,\nAda | Thanks,\nAda\n\nSent from my iPhone",
  "-- \nAda van Dam\nHead of Research and Tools at ACME\n+1 (555) 010-1000\nada@example.com\nhttps://example.com\nwww.example.com",
]);

all("what only looks like a signature", "remark", below, [
  "-- \nI will read it properly next week | Thanks,\nfix the test first | -- \n请等一下 | -- \nAda? | -- \nAda 👎",
  "Thanks\nAda | No thanks,\nAda | -- \nA\nB\nC\nD\nE\nF\nG | Sent from my phone so I only skimmed it",
  spaced(
    "No Not But Only Unless Until After Once If Wait Hold Except Please Pending Later Tomorrow Need Needs Blocked Broken Stop NACK WIP DNM TODO PS Don't -1",
  ).replace(/[^ |]+/g, "-- \nAda\n$&"),
]);
