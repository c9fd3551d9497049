// A page that is right, however restless.
import { MENU, menuCss, page } from './support.js'

const PIXEL = `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><rect width="80" height="40"/></svg>`

export const RESTLESS = {
  'pixel.svg': PIXEL,
  'index.html': page(
    `<style>${menuCss(767.98, 768)}
      * { transition: all 0.8s }
      h1 { font-size: 4vw; margin-left: calc(50vw - 380px) }
      .slide:not(.active), .late { display: none }
      .spinner { width: 20px; height: 20px; background: red; animation: spin 1s linear infinite }
      @keyframes spin { to { transform: rotate(1turn); background: blue } }
      @media (width >= 768px) { h1 { color: green; padding: 2rem } }
    </style>`,
    `${MENU}<h1>Title</h1><div class="spinner"></div><time></time><p class="late">Cookies?</p><aside>Wide</aside>
    <div id="slides"><p class="slide active">1</p><p class="slide">2</p><p class="slide">3</p></div>
    <p id="blink">Blink</p><div style="overflow: hidden"><p id="track">Track</p></div>
    <div style="height: 3000px"></div><img loading="lazy" src="pixel.svg" alt=""><img data-src="pixel.svg" alt="">
    <script>
      const $ = selector => document.querySelector(selector)
      setInterval(() => ($('time').innerHTML = '<b>' + new Date().toISOString() + '</b>'), 1000)
      setInterval(() => ($('#blink').hidden = !$('#blink').hidden), 650)
      setInterval(() => {
        const active = $('.active')
        active.classList.remove('active')
        ;(active.nextElementSibling ?? $('.slide')).classList.add('active')
      }, 3000)
      setTimeout(() => $('.late').classList.remove('late'), 7000)
      setTimeout(() => ($('[data-src]').src = $('[data-src]').dataset.src), 9000)
      setTimeout(() => { throw new Error('a fault of the page') }, 100)

      let timer
      function layOut() {
        $('aside').hidden = !matchMedia('(min-width: 768px)').matches
        $('#track').style.transform = 'translateX(' + (innerWidth * 7 - 5370) + 'px)'
      }
      addEventListener('resize', () => { clearTimeout(timer); timer = setTimeout(layOut, 300) })
      layOut()
    </script>`
  )
}
