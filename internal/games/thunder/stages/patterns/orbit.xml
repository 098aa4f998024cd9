<!-- Orbital Decay | 轨道衰变 -->
<bulletml>
  <!-- Moons circle the fortress and shed stars as they go. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="absolute">0</direction>
          <speed>3</speed>
          <bulletRef label="violet-orb"><param>1</param></bulletRef>
        </fire>
        <repeat>
          <times>3</times>
          <action>
            <fire>
              <direction type="sequence">90</direction>
              <speed>3</speed>
              <bulletRef label="violet-orb"><param>1</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <wait>270</wait>
        <fire>
          <direction type="absolute">45</direction>
          <speed>3</speed>
          <bulletRef label="violet-orb"><param>-1</param></bulletRef>
        </fire>
        <repeat>
          <times>3</times>
          <action>
            <fire>
              <direction type="sequence">90</direction>
              <speed>3</speed>
              <bulletRef label="violet-orb"><param>-1</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <wait>270</wait>
      </action>
    </repeat>
  </action>
  <bullet label="violet-orb">
    <action>
      <wait>28</wait>
      <changeDirection><direction type="relative">90*$1</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeDirection><direction type="sequence">2*$1</direction><term>240</term></changeDirection>
      <repeat>
        <times>220/(17-12*$rank)</times>
        <action>
          <wait>17-12*$rank</wait>
          <fire>
            <direction type="relative">-70*$1</direction>
            <speed>1.3+0.6*$rank</speed>
            <bulletRef label="violet-star"/>
          </fire>
          <fire>
            <direction type="relative">60*$1</direction>
            <speed>1+0.4*$rank</speed>
            <bulletRef label="gold-pellet"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="top-debris">
    <repeat>
      <times>9999</times>
      <action>
        <wait>150-80*$rank</wait>
        <actionRef label="debris"><param>2.5+2*$rank-(2.5+2*$rank)%1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="debris">
    <fire><direction type="aim">0</direction><speed>1.9+0.9*$rank</speed><bulletRef label="red-dart"/></fire>
    <repeat>
      <times>$1</times>
      <action>
        <wait>6</wait>
        <fire><direction type="aim">-16</direction><speed>1.9+0.9*$rank</speed><bulletRef label="red-dart"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">16</direction>
              <speed>1.9+0.9*$rank</speed>
              <bulletRef label="red-dart"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <bullet label="violet-star"/>
  <bullet label="gold-pellet"/>
  <bullet label="red-dart"/>
</bulletml>
