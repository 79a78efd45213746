import pytest

from coffeewidget.scrapers.pages.obstacles import find_obstacle
from tests.support.pages import BUY, MENU, card, document_of, product_page, whole_page

WIDGET = '<div class="g-recaptcha" data-sitekey="k"></div>'
LOGIN = '<form><input type="email"><input type="password"></form>'
CLOUDFLARE = '<script src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"></script>'


def titled(title, body):
    return whole_page(body, f"<title>{title}</title>")


OBSTACLES = {
    "challenge": [
        titled("Just a moment...", "<p>Checking your browser.</p>"),
        titled("Shop", "<h1>Bitte bestätigen Sie, dass Sie ein Mensch sind</h1>"),
        titled("確認", "<p>私はロボットではありません</p>"),
        titled("Augnablik", "<h1>Augnablik</h1><script>window._cf_chl_opt={}</script>"),
        titled("Subiri", f"<h1>Thibitisha</h1><form>{WIDGET}<button>Endelea</button></form>"),
        titled("Tunggu", '<form><img src="/captcha.png"><input name="answer"></form>'),
        titled("x", '<iframe src="https://geo.captcha-delivery.com/c"></iframe>'),
        titled("Access Denied", "<h1>Access Denied</h1>Reference 18.2f"),
        titled("Are you a robot?", f"{MENU}<h1>Are you a robot?</h1>{WIDGET}"),
    ],
    "password": [
        titled(
            "Hill", '<h1>Back Friday</h1><form action="/password"><input type="password"></form>'
        ),
        titled("Hill", '<h1>Lokað</h1><form><input type="password"></form>'),
        titled("Hill", f'{MENU}<form class="post-password-form"><input type="password"></form>'),
        titled("Hill – Opening soon", "<h1>Opening soon</h1>"),
        titled(
            "Hill", '<p>Next drop: $20</p><form action="/password"><input type="password"></form>'
        ),
    ],
    "not_found": [
        titled("Not found", "<h1>Page not found</h1>"),
        titled("404 – Hill", f"{MENU}<h1>Oh no</h1>{card('huila', '$9')}{card('guji', '$8')}"),
        titled("Hill", f"{MENU}<h1>Seite nicht gefunden</h1>"),
        titled("Hill", f"{MENU}<h1>お探しのページは見つかりませんでした</h1>"),
        whole_page(f"{MENU}<h1>Úps</h1>", body_class="error404"),
    ],
    "script_only": [
        titled("Hill", '<div id="root"></div><script src="/app.js"></script>'),
        titled(
            "Hill", '<h1>Hill</h1><p>Please enable JavaScript.</p><script src="/a.js"></script>'
        ),
    ],
}


@pytest.mark.parametrize(
    ("kind", "markup"),
    [(kind, page) for kind, pages in OBSTACLES.items() for page in pages],
    ids=len,
)
def test_obstacles(kind, markup):
    assert find_obstacle(document_of(markup)) == kind


@pytest.mark.parametrize(
    "markup",
    [
        product_page(f"<p>$18</p>{BUY}", after=WIDGET + LOGIN + CLOUDFLARE),
        product_page("<p>Sold out</p>", after=WIDGET + LOGIN + CLOUDFLARE),
        titled("Guji", f"<h1>Guji</h1><p>$18</p>{BUY}{WIDGET}{LOGIN}{CLOUDFLARE}"),
        titled("Guji", f"<h1>Guji</h1><p>Sold out</p>{CLOUDFLARE}"),
        titled("Contact", f"<h1>Write to us</h1><form><textarea></textarea>{WIDGET}</form>"),
        titled("Hill", '<h1>Coffee</h1><p>None today.</p><script id="captcha-bootstrap"></script>'),
        titled("Log in", f"<h1>Log in</h1>{LOGIN}"),
        titled("Blend 404", f"{MENU}<h1>Blend 404</h1>"),
        titled("Not Found", f"{MENU}<h1>Not Found</h1><p>A blend. $18</p>{BUY}"),
        titled("Just a Moment", f"{MENU}<h1>Just a Moment</h1><p>Decaf. $18</p>{BUY}"),
        titled("Hill", f"{MENU}<h1>Our new café is opening soon</h1>{LOGIN}"),
        titled("Hill", "<main><h1>Coffee</h1><ul></ul></main><script>var a;</script>"),
        product_page(f"<noscript>Please enable JavaScript</noscript><p>$18</p>{BUY}"),
    ],
    ids=len,
)
def test_shop_pages_are_no_obstacle(markup):
    assert find_obstacle(document_of(markup)) is None
