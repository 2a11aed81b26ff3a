// The React scenario's page: a shop's catalogue, which renders to about 4 KiB.

import { createElement as h, type ReactElement } from "react";

const PRODUCTS = Array.from({ length: 24 }, (_, index) => ({
  sku: `KT-${1000 + index}`,
  name: `Enamel mug, pattern ${index + 1}`,
  cents: 1250 + 10 * index,
}));

function Product({ sku, name, cents }: (typeof PRODUCTS)[number]): ReactElement {
  return h(
    "li",
    { className: "product" },
    h("a", { href: `/products/${sku}` }, name),
    h("span", { className: "price" }, `€${(cents / 100).toFixed(2)}`),
    h("button", { type: "button", value: sku }, "Add to basket"),
  );
}

function Catalogue(): ReactElement {
  const products = PRODUCTS.map((product) => h(Product, { key: product.sku, ...product }));
  return h(
    "html",
    { lang: "en" },
    h("head", null, h("title", null, "Kitchen")),
    h("body", null, h("h1", null, "Kitchen"), h("ul", null, products)),
  );
}

export const page = (): ReactElement => h(Catalogue);
