"""One sitting of `enter`: asks question after question, until the table is scored."""

from collections.abc import Sequence

from citydeck.interview import Interview, Query, Slip
from cli.interview_screen import InterviewScreen
from cli.prompts import Arrow, asker
from scorer import referee
from scorer.entering import MORE
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.referee import Report


class Sitting:
    def __init__(self, interview: Interview, time_limit: float) -> None:
        self._interview, self._time_limit = interview, time_limit
        self._screen, self._asker = InterviewScreen(interview), asker()
        self._left_typed: dict[Query, str] = {}  # On questions that were left without an answer.
        self._refused: list[str] = []
        self._checked: Report | None = None
        self.go_to(interview.next_question())

    def go_to(self, question: Query, text: str = "") -> None:
        self._question = question
        self._text = text or self._left_typed.pop(question, "") or self._interview.answer_to(question) or ""
        self._slip: Slip | None = None

    def run(self) -> Report:
        """Raises KeyboardInterrupt or EOFError if it is stopped. Piped answers may end once the table is complete."""
        while True:
            try:
                answer = self._ask()
            except EOFError:
                if self._asker.is_live or self._slip or not self._interview.is_complete:
                    raise
                return self._report()
            if isinstance(answer, Arrow):
                self._move(answer)
            elif self._question.key == MORE and not answer.strip():
                try:
                    return self._report()
                except CitydeckError as error:
                    self._slip = Slip(*error.causes)
            elif not answer.lstrip().startswith("# "):
                self._take(answer)

    def _ask(self) -> str | Arrow:
        remarks = self._slip.causes[:1] if self._slip else self._problems()
        prompt = self._screen.prompt(self._question, self._text, remarks, self._slip.word if self._slip else "")
        try:
            return self._asker.ask(prompt)
        finally:
            self._text = self._asker.typing

    def _move(self, arrow: Arrow) -> None:
        """No further on than the first question that is still open."""
        questions = self._interview.questions()
        at = min(questions.index(self._question) + arrow.value, questions.index(self._interview.next_question()))
        if self._interview.answer_to(self._question) is None:
            self._left_typed[self._question] = self._text
        self.go_to(questions[max(0, at)])

    def _take(self, answer: str) -> None:
        self._text = answer
        try:
            self._interview.answer(self._question, answer)
        except Slip as slip:
            self._slip = slip
            self._refused.append(answer)
        else:
            self.go_to(self._interview.next_question())

    def _problems(self) -> Sequence[Message]:
        """Before the last Enter, what the verdict would find, so that a slip that reads can still be mended."""
        if self._question.key != MORE or not self._asker.is_live:
            return ()
        try:
            check = self._report().check
        except CitydeckError as error:
            return error.causes
        return [problem.message for problem in check.problems] if check else ()

    def _report(self) -> Report:
        """Nobody saw a piped answer refused, so the result warns of each."""
        table = self._interview.table
        if self._checked is None or self._checked.table.city != table.city:
            self._checked = referee.verify(table, self._time_limit)
            refused = () if self._asker.is_live else self._refused
            self._checked.table.warnings += (Fact("enter.refused", text=text) for text in refused)
        return self._checked

    def unfinished_file(self) -> str:
        """Empty if nothing was typed."""
        interview, question, text = self._interview, self._question, self._text
        if text == interview.answer_to(question):  # Only looked at, on the way back from the open question.
            question = interview.next_question()
            text = self._left_typed.get(question, "")
        has_answers = any(own.keys or own.rows for own in interview.seats)
        return interview.unfinished_file(question, text) if has_answers or text else ""
