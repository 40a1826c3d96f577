"""The admin, with what an editor uses every day at the top of its menu."""

from typing import Any

from django.contrib import admin
from django.contrib.admin import apps
from django.http import HttpRequest
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.translation import gettext

APPS = ("decks", "rulesets", "games")
EDITORS_PAGES = ("Desk", "Grid", "Question", "Import", "Deck", "Card", "Category")


class Site(admin.AdminSite):
    def get_urls(self) -> list[URLPattern | URLResolver]:
        # These need models, which are not loaded when this module is.
        from config.admin.backups import backup_page
        from decks.admin import errand_pages

        backup = path("backup/", self.admin_view(backup_page), name="backup")
        return [backup, *errand_pages.urls(self), *super().get_urls()]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        listed = super().get_app_list(request, app_label)
        for app in listed:
            if app["app_label"] == "decks":
                pages = [*_desk_pages(request), *app["models"]]
                app["models"] = sorted(pages, key=lambda p: _place(p["object_name"], EDITORS_PAGES))
                _mark_only_the_nearest(app["models"], request.path)
            elif app["app_label"] == "config" and getattr(request.user, "is_superuser", False):
                app["models"] += [_page("Backup", gettext("Download a backup"), "admin:backup")]
        return sorted(listed, key=lambda app: _place(app["app_label"], APPS))


class AdminConfig(apps.AdminConfig):
    default_site = "config.web.admin_site.Site"


def _desk_pages(request: HttpRequest) -> list[dict[str, object]]:
    if not request.user.has_perm("decks.view_question"):
        return []
    pages = [("Desk", gettext("The desk"), "admin:decks_desk")]
    if request.user.has_perm("decks.add_question"):
        pages.append(("Grid", gettext("Write questions"), "admin:decks_write"))
    return [_page(*page) for page in pages]


def _mark_only_the_nearest(pages: list[dict[str, Any]], address: str) -> None:
    """Django marks each page whose address is in the current one, and the desk is under Questions.

    An empty query takes an address out of that comparison, and leads to the same page.
    """
    marked = [page for page in pages if page["admin_url"] and page["admin_url"] in address]
    for page in sorted(marked, key=lambda page: len(page["admin_url"]))[:-1]:
        page["admin_url"] += "?"


def _page(key: str, name: str, route: str) -> dict[str, object]:
    return {"object_name": key, "name": name, "admin_url": reverse(route), "view_only": True}


def _place(name: object, order: tuple[str, ...]) -> int:
    return order.index(name) if name in order else len(order)
