"""The pattern's name, author and comments, to read and to change."""

import tkinter as tk
from tkinter import ttk

from lifeapp.controller.about_form import about_texts, edited_about
from lifeapp.i18n import tr
from lifeapp.view.context import Context
from lifeapp.view.controls import button, with_scrollbar


class PatternPage(ttk.Frame):
    def __init__(self, parent: tk.Misc, context: Context) -> None:
        self._session, px = context.session, context.look.px
        super().__init__(parent, padding=(px(4), px(4), px(4), 0))
        self.name, self.author = ttk.Entry(self), ttk.Entry(self)
        frame = ttk.Frame(self)
        self.comments = tk.Text(frame, height=1, width=1, padx=px(4), pady=px(3))
        with_scrollbar(self.comments)
        self.comments.bind("<Tab>", self._leave_comments)
        self.apply = button(self, tr("Apply"), self._apply)
        self.apply.pack(side="bottom", anchor="e", pady=px(6))
        for label, field in (
            (tr("Name"), self.name),
            (tr("Author"), self.author),
            (tr("Comments"), frame),
        ):
            ttk.Label(self, text=label, style="Quiet.TLabel").pack(anchor="w", pady=(px(6), px(2)))
            field.pack(fill="both", expand=field is frame)
        context.watch(self, self._show, self._session.document.replaced)

    def _show(self) -> None:
        name, author, comments = about_texts(self._session.document.about)
        for field, text in ((self.name, name), (self.author, author)):
            field.delete(0, "end")
            field.insert(0, text)
        self.comments.replace("1.0", "end", comments)

    def _apply(self) -> None:
        texts = self.name.get(), self.author.get(), self.comments.get("1.0", "end-1c")
        self._session.describe_pattern(edited_about(self._session.document.about, *texts))

    def _leave_comments(self, _event: object) -> str:
        self.apply.focus_set()
        return "break"
